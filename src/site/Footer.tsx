export function Footer() {
  return (
    <footer className="lc-footer">
      <a href="https://1shotgen.com" target="_blank" rel="noopener noreferrer">
        Built with a one-shot prompt from 1ShotGen
      </a>
    </footer>
  );
}
