//! What the entries of a language's folder hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::{files_under, workspace};

#[derive(Default)]
pub struct Definition {
    pub file: String,
    pub variables: BTreeSet<String>,
    /// The variables that it shows, and does not only select on.
    pub shown: BTreeSet<String>,
    /// The names of the variants of each variable that it selects on.
    pub variants: BTreeMap<String, BTreeSet<String>>,
    /// Its runs of text.
    pub words: Vec<String>,
}

pub fn catalogue(language: &str) -> BTreeMap<String, Definition> {
    let mut definitions = BTreeMap::new();
    for path in files_under(&workspace().join("crates/words/locales").join(language)) {
        let file = path.file_name().unwrap().to_str().unwrap().to_owned();
        if !file.ends_with(".ftl") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse_runtime(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{language}/{file}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { panic!("{file} has a term") };
            let id = message.id.name;
            assert!(message.attributes.is_empty(), "{id} has an attribute");
            let mut definition = Definition { file: file.clone(), ..Definition::default() };
            definition.add_pattern(&message.value.unwrap());
            assert!(definitions.insert(id.to_owned(), definition).is_none(), "{id} is there twice");
        }
    }
    definitions
}

impl Definition {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.add_expression(expression),
                PatternElement::TextElement { value } => self.words.push((*value).to_owned()),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let variable = variable_in(inline);
        self.variables.extend(variable.clone());
        let Expression::Select { variants, .. } = expression else {
            return self.shown.extend(variable);
        };
        for variant in variants {
            let names = self.variants.entry(variable.clone().unwrap()).or_default();
            if let VariantKey::Identifier { name } = variant.key {
                names.insert(name.to_owned());
            }
            self.add_pattern(&variant.value);
        }
    }
}

fn variable_in(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        InlineExpression::FunctionReference { id, arguments } => {
            assert!(["CAPITAL", "NUMBER"].contains(&id.name), "{inline:?}");
            variable_in(&arguments.positional[0])
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => None,
        // Its arguments could not be checked from the call.
        _ => panic!("an entry refers to another: {inline:?}"),
    }
}
