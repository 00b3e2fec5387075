/** Finds words in the source that would reach a screen without passing through a catalogue. */
import { type NodePath, transformSync } from "@babel/core";

const WORD = /\p{L}{2}/u;
/** A capitalised word, or two words in a row. A programmer's names are neither. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}+($|[\s.,:!?…])|(^|\s)\p{L}{2,},? \p{L}{2,}($|[\s.,:!?…])/u;
const SHOWN = /^(aria-label|alt|title|placeholder|label|hint|caption|yes|unsure|empty)$/;
const NEVER_SHOWN = /^(className|d|rel|autoComplete|accept|aria-keyshortcuts)$/;
const CALLS_NEVER_SHOWN =
  /^(console\.\w+|onDemand|lazily|matchMedia|.*\.(querySelector(All)?|closest|matches))$/;
/** Names that are the same in every language, and the keys of a keyboard. */
const NAMES = /^\W*(Parlour|Enter|Escape|Home|End|Tab|Backspace|Delete|Shift)\W*$/;

function isCode(path: NodePath) {
  return path.find((at) => {
    const { node } = at;
    if (node.leadingComments?.some(({ value }) => /not shown/i.test(value))) return true;
    if (at.isImportDeclaration() || at.isTSType() || (at.key === "key" && at === path)) return true;
    if (at.isJSXAttribute()) return NEVER_SHOWN.test(`${at.get("name")}`);
    if (at.isBinaryExpression()) return at.node.operator.endsWith("==");
    return (
      (at.isCallExpression() || at.isOptionalCallExpression()) &&
      CALLS_NEVER_SHOWN.test(`${at.get("callee")}`)
    );
  });
}

/** Whether a literal is, or is one branch of, an element's text or a label. */
function isShown(path: NodePath) {
  const holder = path.findParent(
    (at) => !(at.isConditional() || at.isLogicalExpression() || at.isTemplateLiteral()),
  );
  const owner = holder?.isJSXExpressionContainer() ? holder.parentPath : holder;
  if (owner?.isJSXAttribute()) return SHOWN.test(`${owner.get("name")}`);
  return Boolean(owner?.isJSXElement() || owner?.isJSXFragment());
}

const isMessage = (at: NodePath) =>
  (at.isTaggedTemplateExpression() && `${at.get("tag")}` === "t") ||
  (at.isCallExpression() && /^(t|plural|select|selectOrdinal)$/.test(`${at.get("callee")}`)) ||
  (at.isJSXElement() && /^(Trans|Plural)$/.test(`${at.get("openingElement.name")}`));

/** Whether the text is part of a message, and not of a value or an attribute inside one. */
function isCatalogued(path: NodePath) {
  const nearest = path.findParent(
    (at) => isMessage(at) || at.isJSXAttribute() || at.isConditional() || at.isFunction(),
  );
  return (
    nearest &&
    isMessage(nearest.isJSXAttribute() ? (nearest.parentPath.parentPath ?? nearest) : nearest)
  );
}

export function uncatalogued(filename: string, source: string) {
  const found: string[] = [];
  function check(path: NodePath, text: string) {
    const wordy = isShown(path) ? WORD.test(text) : PROSE.test(text);
    if (!wordy || NAMES.test(text) || isCatalogued(path) || isCode(path)) return;
    found.push(`${filename}:${path.node.loc?.start.line} ${text.trim()}`);
  }
  transformSync(source, {
    filename,
    code: false,
    parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
    plugins: [
      {
        visitor: {
          JSXText: (path) => check(path, path.node.value),
          StringLiteral: (path) => check(path, path.node.value),
          TemplateElement: (path) => check(path, path.node.value.raw),
          // These follow the browser's language, not the page's.
          MemberExpression(path) {
            if (/^(toLocale(Date|Time)?String|toFixed)$/.test(`${path.get("property")}`)) {
              found.push(`${filename}:${path.node.loc?.start.line} use figure() or date()`);
            }
          },
        },
      },
    ],
  });
  return found;
}
