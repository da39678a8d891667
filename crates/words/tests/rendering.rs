//! Messages in words, and as JSON.

use fourfold_words::{Message, Style, Text, english, language_of, list, msg, pseudo};
use serde_json::json;

fn spans(message: &Message) -> Vec<(Style, String)> {
    english().text(message).spans().map(|(style, span)| (style, span.to_owned())).collect()
}

#[test]
fn lists_and_plurals_come_from_the_catalogue() {
    let listed = [0, 1, 2, 3].map(|count| list!("list-and", 1..=count).to_string());
    assert_eq!(listed, ["", "1", "1 and 2", "1, 2 and 3"]);
    let hints = [0, 1, 2].map(|hints| msg!("count-hints", hints).sentence().to_string());
    assert_eq!(hints, ["No hints.", "1 hint.", "2 hints."]);
}

#[test]
fn values_keep_their_styles_inside_a_sentence() {
    let value = Text::of(Style::Value, "-8/3");
    let message = msg!("answer-misses", value, wanted = 24).sentence();
    let expected =
        [(Style::Words, "That makes "), (Style::Value, "-8/3"), (Style::Words, ", not 24.")];
    assert_eq!(spans(&message), expected.map(|(style, span)| (style, span.to_owned())));
}

#[test]
fn a_users_text_stays_text() {
    let name = "{ $name } \u{fdd5}x\u{fdef}".to_owned();
    let shown = spans(&msg!("duel-won", name));
    assert_eq!(shown, [(Style::Words, "{ $name } \u{fffd}x\u{fffd} wins.".to_owned())]);
}

#[test]
fn a_number_too_large_for_a_float_keeps_its_digits() {
    let rule = msg!("hilo-rule", max = u64::MAX - 1).to_string();
    assert!(rule.ends_with(" 18446744073709551614."), "{rule}");
}

#[test]
fn json_holds_ids_and_arguments_and_reads_back() {
    let sum = Text::of(Style::Value, 3);
    let message = list!("list-sentences", [msg!("hint-winnable"), msg!("hint-solution", sum)]);
    let solution = json!({"id": "hint-solution", "args": {"sum": [["value", "3"]]}});
    let stored = json!({"id": "list-sentences", "items": [{"id": "hint-winnable"}, solution]});
    assert_eq!(json!(message), stored);
    assert_eq!(serde_json::from_value::<Message>(stored).unwrap(), message);
}

#[test]
fn wrapping_fills_eighty_columns_with_the_indent() {
    let words = Message::verbatim("five5 ".repeat(20) + "well-known");
    let wrapped = english().wrapped(&words, "   ");
    assert_eq!(Vec::from_iter(wrapped.lines().map(str::len)), [77, 55]);
}

#[test]
fn chinese_wraps_between_characters_and_no_line_starts_with_a_comma() {
    let wrapped = english().wrapped(&Message::verbatim("数".repeat(40) + "，字"), "");
    assert_eq!(wrapped, "数".repeat(39) + "\n数，字");
}

#[test]
fn figures_and_sums_take_the_decimal_sign_and_a_users_text_does_not() {
    let french = |message: Message| language_of("FR_ca.UTF-8").unwrap().plain(&message);
    assert_eq!(french(Message::verbatim(1.5)), "1,5");
    assert_eq!(french(Message::verbatim(Text::of(Style::Value, "-0.25"))), "-0,25");
    assert_eq!(french(Message::verbatim("Set 1.5")), "Set 1.5");
}

#[test]
fn the_pseudo_language_changes_the_catalogues_words_alone() {
    assert_eq!(pseudo().plain(&msg!("duel-won", name = "Ann")), "Ann цинт.");
}
