import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  /** Each value with its name, in order. */
  readonly options: Readonly<Partial<Record<Value, string>>>;
  readonly onChange: (value: Value) => void;
  readonly hideLabel?: boolean;
}

export function Select<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? 'hidden' : 'field-label'}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {Object.entries(props.options).map(([value, name]) => (
          <option key={value} value={value}>
            {name as string}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A choice of two or three, all in view. */
export function Switch<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? 'hidden' : 'field-label'}>{props.label}</legend>
      <div class="switch">
        {Object.entries(props.options).map(([value, name]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value as Value)}
            />
            <span>{name as string}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export function Checkbox({ checked, onChange, disabled, children }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
