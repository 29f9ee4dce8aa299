import { parseSync, type Plugin, Visitor } from 'vite';

const MARK = '/* glsl */ ';

/** Takes comments and indentation out of marked template literals, which no minifier touches. */
export function compactGlsl(): Plugin {
  return {
    name: 'compact-glsl',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/, code: MARK },
      handler(code, id) {
        const texts: { start: number; end: number }[] = [];
        new Visitor({
          TemplateLiteral({ start, quasis }) {
            if (code.endsWith(MARK, start)) texts.push(...quasis);
          },
        }).visit(parseSync(id, code).program);
        // From the last, so that earlier offsets stay true. Line ends stay, for the preprocessor.
        for (const { start, end } of texts.sort((a, b) => b.start - a.start)) {
          const text = code
            .slice(start, end)
            .replace(/ *\/\/[^\n]*\n/g, '\n')
            .replace(/\n\s+/g, '\n');
          code = code.slice(0, start) + text + code.slice(end);
        }
        return code;
      },
    },
  };
}
