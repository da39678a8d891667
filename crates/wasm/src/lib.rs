//! The core's mid-end, bound for the browser app in `web/`: events go in, and views come out.
//!
//! A `Sitting` travels between the page and its worker as the text of its save, and everything
//! else is a pure function, so a worker can be stopped at any moment. The TypeScript types are
//! generated from the core's.

mod catalogue;
mod deadline;
mod draft;
mod history;
mod hunt;
mod refused;
mod room;
mod sitting;
mod solver;
