export const StrangerTerms = () => (
  <p className="muted">
    You meet whoever asks next, on the usual rules. Between two accounts, the match is rated.
  </p>
);
