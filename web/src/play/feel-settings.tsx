import { Checkbox } from "../ui/fields";
import { t } from "../words";
import { soundAndBuzz, useFeel } from "./feel";

/** These belong to the device and not to the game, so they take effect at once, with a sample. */
export function FeelSettings() {
  const [feel, change] = useFeel();
  const box = (name: keyof typeof feel, label: string) => (
    <Checkbox
      label={label}
      on={feel[name]}
      onChange={(on) => {
        change({ [name]: on });
        if (on) soundAndBuzz("move");
      }}
    />
  );
  return (
    <div class="feel">
      {box("sound", t("web-feel-sound"))}
      {"vibrate" in navigator && box("vibration", t("web-feel-vibration"))}
    </div>
  );
}
