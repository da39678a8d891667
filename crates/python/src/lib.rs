//! Python bindings: a thin layer with no rules of its own. `fourfold/_native.pyi` has the types.

mod arguments;
mod arithmetic;
mod check;
mod code;
mod episodes;
mod generate;
mod grader;
mod host;
mod strategy;
mod verdict;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arithmetic::{nearest, rate, solve, solve_all};
    #[pymodule_export]
    use crate::check::{check, check_many};
    #[pymodule_export]
    use crate::code::{CodeGame, advise, clue_puzzles, feedback, secrets, solve_clues};
    #[pymodule_export]
    use crate::episodes::Episodes;
    #[pymodule_export]
    use crate::generate::generate;
    #[pymodule_export]
    use crate::grader::{Grader, meanings};
    #[pymodule_export]
    use crate::strategy::strategy;
    #[pymodule_export]
    use crate::verdict::Verdict;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
