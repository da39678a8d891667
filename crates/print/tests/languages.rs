//! Paper in each language, read back as text.

use fourfold_core::arithmetic::{Deal, Rules};
use fourfold_core::code::{self, Level};
use fourfold_print::{Shape, Worksheet};
use fourfold_words::{language_names, language_of};

fn pdf(sheet: &Worksheet, language: &str) -> Vec<u8> {
    sheet.render_in(language_of(language).unwrap(), &()).unwrap()
}

fn text(sheet: &Worksheet, language: &str) -> String {
    pdf_extract::extract_text_from_mem(&pdf(sheet, language)).unwrap()
}

#[test]
fn the_chinese_font_is_embedded_only_where_it_is_used() {
    let has_it = |pdf: Vec<u8>| pdf.windows(9).any(|bytes| bytes == b"DroidSans");
    let sheet = Worksheet::new(Deal::new(Rules::twenty_four()), 7);
    let titled = sheet.clone().with_title("三年级（2）班 Zoë ①★");
    assert!(!has_it(pdf(&sheet, "fr")) && has_it(pdf(&sheet, "zh")) && has_it(pdf(&titled, "en")));
    assert!(text(&titled, "en").contains("三年级（2）班 Zoë ①★"));
    assert!(pdf(&titled, "zh").len() < 100_000);
}

#[test]
fn a_key_has_the_languages_signs() {
    let setups = ["24?numbers=0.5,12".parse().unwrap()];
    for is_deck in [false, true] {
        let sheet = Worksheet::of_puzzles(&setups, is_deck).unwrap();
        for (language, hand, sum) in [
            ("es", "0,5; 12", "12 : 0,5 = 24"),
            ("fr", "0,5; 12", "12 ÷ 0,5 = 24"),
            ("zh", "0.5, 12", "12 ÷ 0.5 = 24"),
        ] {
            let text = text(&sheet, language);
            assert!(text.contains(hand) && text.contains(sum), "{text}");
        }
    }
}

#[test]
fn no_line_leaves_the_page() {
    let sheets = [
        Worksheet::new(Deal::new(Rules::countdown()), 1).with_example(true),
        Worksheet::deck(Deal::new(Rules::countdown()), 1),
        Worksheet::of_clues(code::Rules::mastermind(), Some(Level::Hard), 1),
    ];
    for (language, sheet) in language_names().flat_map(|it| sheets.iter().map(move |s| (it, s))) {
        let sheet = sheet.clone().with_title(&"很长的标题，".repeat(20));
        let (page, _, shapes) = sheet.first_page(language_of(language).unwrap(), &()).unwrap();
        for shape in shapes {
            let Shape::Text { x, width, text, .. } = shape else { continue };
            assert!(x > 30.0 && x + width < page - 30.0, "{language}: {text}");
        }
    }
}
