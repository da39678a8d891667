import { Upload } from "lucide-preact";
import { useRef } from "preact/hooks";
import { reasonOf } from "../fault";
import { t } from "../words";

interface Props {
  /** Imports the file, and says what came of it. */
  read: (file: File) => Promise<string>;
  onNews: (news: string) => void;
}

export function ImportButton({ read, onNews }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    onNews(t("web-transfer-importing"));
    try {
      onNews(await read(file));
    } catch (error) {
      onNews(t("web-transfer-not-imported", { file: file.name, reason: reasonOf(error) }));
    }
    input.value = "";
  };
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Upload size={20} />
        {t("web-transfer-import")}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
    </>
  );
}
