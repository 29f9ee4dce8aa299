import type { ExpressionProblem, ObjectEntry } from 'facetry';
import { X } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { PanelMessages } from '../frame/messages.ts';
import { useMessages } from '../frame/panels-provider.tsx';
import { IconButton } from './button.tsx';
import { isEnter } from './is-enter.ts';

interface ExpressionBoxProps {
  label: string;
  /** The expression last applied, which `problem` is about. */
  value: string;
  problem?: ExpressionProblem;
  example: string;
  /** Offered for insertion, where given. */
  columns?: readonly string[];
  /** Shown under the box while there is no problem and nothing waits to be applied. */
  status?: string;
  onApply(expression: string): void;
}

/** An example that would run on this model. */
export function exampleFor({ columns }: ObjectEntry, t: PanelMessages): string {
  return columns.includes('element') ? t.example : t.plainExample;
}

function Pointer({ text, problem }: { text: string; problem: ExpressionProblem }): ReactNode {
  const { start, end, message } = problem;
  return (
    <div role="alert" className="facetry-problem">
      <code>
        {text.slice(0, start)}
        <mark>{text.slice(start, end) || '\u00a0'}</mark>
        {text.slice(Math.max(start, end))}
      </code>
      {message}
    </div>
  );
}

/** Applies on Enter and not on each key, since an expression may run over fifty million rows. */
export function ExpressionBox(props: ExpressionBoxProps): ReactNode {
  const { label, value, problem, example, columns, status, onApply } = props;
  const t = useMessages();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string>();
  const text = draft ?? value;
  const apply = (expression: string): void => {
    setDraft(undefined);
    onApply(expression);
  };
  const insert = (name: string): void => {
    const box = input.current!;
    box.focus();
    box.setRangeText(`${name} `, box.selectionStart!, box.selectionEnd!, 'end');
    setDraft(box.value);
  };
  return (
    <div className="facetry-stack">
      <label htmlFor={id} className="facetry-note">
        {label}
      </label>
      <div className="facetry-inline">
        <input
          id={id}
          ref={input}
          className="facetry-input facetry-code"
          value={text}
          placeholder={example}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          enterKeyHint="done"
          aria-invalid={!!problem}
          aria-describedby={`${id}-status`}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Escape') setDraft(undefined);
            if (isEnter(event)) apply(text);
          }}
        />
        <IconButton label={t.clear(label)} icon={X} disabled={!text} onClick={() => apply('')} />
      </div>
      <div id={`${id}-status`}>
        {problem ? (
          <Pointer text={value} problem={problem} />
        ) : (
          <output className="facetry-note">{text === value ? status : t.apply}</output>
        )}
      </div>
      {columns && (
        <div role="group" aria-label={t.insertColumn} className="facetry-chips">
          {columns.map((name) => (
            <button key={name} type="button" className="facetry-code" onClick={() => insert(name)}>
              {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
