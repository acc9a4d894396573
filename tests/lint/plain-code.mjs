// Lint rules for plain code that oxlint does not have.

const isArray = (node) => node?.type === 'ArrayExpression';
const withoutCast = (node) => (node?.type === 'TSAsExpression' ? node.expression : node);

/** Forbids `const [a, b] = [x, y]`. */
const oneNameADeclaration = {
  create: (context) => ({
    VariableDeclarator(node) {
      const value = withoutCast(node.init);
      if (node.id.type !== 'ArrayPattern' || !isArray(value)) return;
      // An array that spreads another is a real list, whose first items are wanted.
      if (value.elements.some((element) => element?.type === 'SpreadElement')) return;
      context.report({ node, message: 'Give each name a declaration of its own.' });
    },
  }),
};

export default { meta: { name: 'plain-code' }, rules: { 'one-name-a-declaration': oneNameADeclaration } };
