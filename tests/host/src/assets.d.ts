declare module '*?url' {
  const url: string;
  export default url;
}

declare module '*/article.css';
