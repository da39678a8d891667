//! What is printed in a language is read in it, and so is what its players usually type.

use fourfold_core::arithmetic::{self, Puzzle};
use fourfold_core::code::{CodeError, Feedback, Rules};
use fourfold_core::tools::ToMessage;
use fourfold_words::{Language, language_names, language_of, msg};

fn languages() -> impl Iterator<Item = &'static dyn Language> {
    language_names().map(|name| language_of(name).unwrap())
}

fn counts(text: &str) -> Result<(u8, u8), CodeError> {
    Rules::bulls().feedback(text).map(|it| (it.in_place(), it.out_of_place()))
}

#[test]
fn all_printed_feedback_is_read_back() {
    let all = (0..25).filter_map(|it| Feedback::from_counts(Rules::bulls(), it / 5, it % 5).ok());
    for (feedback, language) in all.flat_map(|it| languages().map(move |language| (it, language))) {
        let (placed, misplaced) = (feedback.in_place(), feedback.out_of_place());
        let line = msg!(
            "script-feedback",
            placed = msg!("script-in-place", count = placed),
            misplaced = msg!("script-out-of-place", count = misplaced),
            absent = feedback.not_exist(),
        );
        for text in [feedback.to_message(), line].map(|it| language.plain(&it)) {
            assert_eq!(counts(&text), Ok((placed, misplaced)), "{text}");
        }
        for line in [
            msg!("script-clue", number = 2, guess = "1234", feedback = feedback.to_message()),
            msg!("review-turn-alone", guess = "1234", placed, misplaced),
        ] {
            let text = language.plain(&line);
            let turn = Rules::bulls().turn(&text).map(|it| it.to_string());
            assert_eq!(turn, Ok(format!("1234={placed},{misplaced}")), "{text}");
        }
    }
}

#[test]
fn the_names_of_pegs_and_the_sentences_of_riddles_are_read() {
    for (text, expected) in [
        ("1 fama 2 picas", (1, 2)),
        ("2 Picas y 1 Fija", (1, 2)),
        ("1 bien, 2 fuera", (1, 2)),
        ("una cifra es correcta y está en su sitio", (1, 0)),
        ("una cifra es correcta pero está mal colocada", (0, 1)),
        ("Dos números son correctos, pero no están en su lugar.", (0, 2)),
        ("Nada es correcto", (0, 0)),
        ("ninguna fama, 2 picas", (0, 2)),
        ("Un número es correcto pero en el lugar equivocado", (0, 1)),
        ("aucun taureau, deux vaches", (0, 2)),
        ("没有一个数字是正确的", (0, 0)),
        ("1 taureau 2 vaches", (1, 2)),
        ("2 pions noirs, 1 blanc", (2, 1)),
        ("1 bien place, 2 mal places", (1, 2)),
        ("1 bien place\u{301}", (1, 0)),
        ("un chiffre est correct et bien placé", (1, 0)),
        ("un chiffre est correct mais mal placé", (0, 1)),
        ("Deux chiffres sont bons mais ne sont pas à leur place", (0, 2)),
        ("Aucun chiffre n’est correct", (0, 0)),
        ("位对1 位错2", (1, 2)),
        ("一个号码正确，而且位置正确", (1, 0)),
        ("一个号码正确，但位置不对", (0, 1)),
        ("两个号码正确，但是位置都不正确。", (0, 2)),
        ("没有一个号码正确", (0, 0)),
    ] {
        assert_eq!(counts(text), Ok(expected), "{text}");
    }
}

#[test]
fn a_word_that_is_not_known_is_named_and_never_passed_over() {
    let unknown = |word: &str| Err(CodeError::UnknownWord(word.into()));
    assert_eq!(counts("un chiffre est presque bien placé"), unknown("presque"));
    assert_eq!(counts("no digit is right tho"), unknown("tho"));
    // In Spanish, `mal` alone is not in the code at all.
    assert_eq!(counts("1 bien, 3 mal"), Err(CodeError::VagueFeedback));
    assert_eq!(counts("dos cifras son correctas"), Err(CodeError::VagueFeedback));
}

#[test]
fn a_claim_of_no_solution_is_read_in_every_language() {
    let puzzle =
        |hand: &str| Puzzle::new(arithmetic::Rules::twenty_four(), hand.parse().unwrap(), 24);
    let (none, some) = (puzzle("1 1 1 1").unwrap(), puzzle("3 3 8 8").unwrap());
    let printed = [msg!("twenty-four-no-solution"), msg!("check-command-unsolvable")];
    let printed = languages().flat_map(|language| printed.each_ref().map(|it| language.plain(it)));
    let typed = ["SIN SOLUCION", "Es imposible.", "Il n’y a aucune solution", "没有解", "算不出来"];
    for claim in printed.chain(typed.map(String::from)) {
        assert_eq!(none.check(&claim), Ok(()), "{claim}");
        assert_eq!(some.check(&claim), some.check("no solution"), "{claim}");
    }
    for other in ["No es imposible", "Ce n’est pas impossible", "¿Sin solución?", "hay solución"]
    {
        assert!(none.check(other).is_err(), "{other}");
    }
}
