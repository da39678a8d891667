//! Bulls and Cows and Mastermind in a terminal.

use fourfold_words::{Language, Message, Phrase, Style, Text, list, msg};

use super::par::{AgainstPar, is_quick};
use super::{kind_of, repeated, review, secret_in_words};
use crate::code::{Game, Turn};
use crate::games::playable::drawn;
use crate::games::terminal::{
    Control, Debrief, Dialogue, HELP, Narration, SKIP_TO_SECRET, Script, guessing_ending,
};
use crate::refusal::Refusal;

pub const DIALOGUE: Dialogue = Dialogue {
    examples: "  fourfold bulls\n  fourfold bulls --length 5 --attempts 10",
    commands: &[
        ("hint", Control::Hint, Some(Phrase(|| msg!("script-help-code-hint")))),
        SKIP_TO_SECRET,
        HELP,
    ],
    ..Dialogue::PLAIN
};

impl Narration for Game {
    fn script(&self, language: &dyn Language) -> Script {
        let (rules, turns) = (self.rules(), self.turns());
        let welcome = msg!(
            "script-code-welcome",
            title = kind_of(rules).title.get(),
            secret = secret_in_words(rules),
            noun = if rules.is_renamed() { "symbol" } else { "digit" },
        );
        let adversary = self.is_adversary().then(|| msg!("script-adversary"));
        let consistent = rules.is_consistent().then(|| msg!("code-consistent"));
        let prompt =
            msg!("script-guess-prompt", number = turns.len() + 1, attempts = rules.attempts());
        let reply = turns.split_last().map(|(last, earlier)| language.text(&reply(last, earlier)));
        Script {
            welcome: language.text(&list!(
                "list-lines",
                [welcome].into_iter().chain(consistent).chain(adversary)
            )),
            prompt: language.plain(&prompt),
            reply: reply.unwrap_or_default(),
            offer: self.can_review().then(|| msg!("script-offer-review")),
            ..Script::default()
        }
    }

    fn ending(&self, hints: u32, _: bool) -> Option<Message> {
        Some(guessing_ending(self.status(), self.turns().len(), hints, self.secret().to_string()))
    }

    fn against_par(&self) -> Option<Message> {
        let review = (is_quick(self) && self.can_review()).then(|| self.review().ok())??;
        AgainstPar::new(self, &review).map(AgainstPar::in_words)
    }

    fn hint_text(&self, hint: &Message, language: &dyn Language) -> Text {
        language.wrapped(hint, "").into()
    }

    fn debrief(&self, recalled: bool, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        if !self.can_review() {
            return Ok(recalled.then(|| review::without_review(self.turns(), language)));
        }
        let turns = self.review()?;
        let report = drawn(review::review_report(&turns, language));
        let mut text = review::review_table(&turns, language);
        // A quick game's ending has said it already.
        if let Some(par) =
            (recalled || !is_quick(self)).then(|| AgainstPar::new(self, &turns)).flatten()
        {
            text.push(Style::Words, &format_args!("\n{}", language.wrapped(&par.in_words(), "")));
        }
        Ok(Some(Debrief { text, report }))
    }
}

fn reply(turn: &Turn, earlier: &[Turn]) -> Message {
    let feedback = turn.feedback();
    let counts = msg!(
        "script-feedback",
        placed = msg!("script-in-place", count = feedback.in_place()).styled(Style::Good),
        misplaced =
            msg!("script-out-of-place", count = feedback.out_of_place()).styled(Style::Near),
        absent = feedback.not_exist(),
    );
    let again = repeated(earlier, turn).map(|turn| msg!("script-repeated-guess", turn));
    list!("list-lines", [counts].into_iter().chain(again))
}
