//! Sums written out with their values and signs marked, so that a front end can set `*` as `×`.

use std::fmt::{Display, Write};

use fourfold_words::{Style, Text};

/// Where a sum is written: a [`Text`], or a `String`, which drops the styles and is quicker.
pub(crate) trait Sink {
    fn put(&mut self, style: Style, piece: &dyn Display);
}

impl Sink for String {
    fn put(&mut self, _: Style, piece: &dyn Display) {
        write!(self, "{piece}").expect("a string takes any text");
    }
}

impl Sink for Text {
    fn put(&mut self, style: Style, piece: &dyn Display) {
        self.push(style, piece);
    }
}

/// A value, an operator or a sum.
pub(crate) trait Notation {
    fn write(&self, sink: &mut dyn Sink);

    fn write_bracketed(&self, sink: &mut dyn Sink) {
        sink.put(Style::Words, &'(');
        self.write(sink);
        sink.put(Style::Words, &')');
    }

    /// With its styles.
    fn text(&self) -> Text {
        let mut text = Text::default();
        self.write(&mut text);
        text
    }

    /// With no styles.
    fn plain(&self) -> String {
        // Most solutions fit in this, so a batch allocates once for each.
        let mut plain = String::with_capacity(64);
        self.write(&mut plain);
        plain
    }
}
