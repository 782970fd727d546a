import { type ComponentProps, type ReactNode, useId } from 'react';
import './controls.css';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly hint?: string;
  readonly error?: string;
  readonly onChange: (text: string) => void;
}

export function TextField({
  label,
  isLabelHidden,
  hint,
  error,
  onChange,
  ...input
}: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={isLabelHidden ? 'unseen' : 'caption'}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        autoComplete="off"
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      <p id={`${id}-note`} className={error ? 'field-error' : 'field-hint'} aria-live="polite">
        {error ?? hint}
      </p>
    </div>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="group">
      <legend className="caption">{title}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

interface ChoiceProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly onChoose: () => void;
}

/** A radio button that looks like a tile. */
export function Choice({ onChoose, children, ...input }: ChoiceProps): ReactNode {
  return (
    <label className="choice">
      <input type="radio" onChange={onChoose} {...input} />
      {children}
    </label>
  );
}

interface SegmentsProps<Option> {
  readonly options: readonly Option[];
  readonly value: Option;
  readonly labelOf: (option: Option) => string;
  readonly onChange: (option: Option) => void;
}

/** One of a few options, side by side. */
export function Segments<Option extends string | number>({
  options,
  value,
  labelOf,
  onChange,
}: SegmentsProps<Option>): ReactNode {
  const name = useId();
  return (
    <div className="segments">
      {options.map((option) => (
        <Choice key={option} name={name} checked={option === value} onChoose={() => onChange(option)}>
          {labelOf(option)}
        </Choice>
      ))}
    </div>
  );
}

interface SliderProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  /** The value in words. */
  readonly shown: string;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, shown, onChange, ...input }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        aria-valuetext={shown}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        {...input}
      />
      <span className="caption" aria-hidden>
        {shown}
      </span>
    </div>
  );
}
