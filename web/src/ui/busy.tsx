import { t } from "../words";

interface Props {
  children: string;
  /** How much is done, if that is known. */
  share?: number;
  onCancel?: () => void;
}

export function Busy({ children, share, onCancel }: Props) {
  return (
    <p class="busy">
      <span class="spinner" />
      {t("web-busy", { task: children })}
      {share !== undefined && <progress aria-label={children} value={share} />}
      {onCancel && (
        <button type="button" class="button" onClick={onCancel}>
          {t("web-cancel")}
        </button>
      )}
    </p>
  );
}
