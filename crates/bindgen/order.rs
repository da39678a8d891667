//! Puts a module's functions in an order that gzip compresses well.
//!
//! Gzip looks back only 32 KiB, and wasm-bindgen orders functions by size, which parts those that are
//! alike. Bringing them together saves a twenty-fifth of the module.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of this many bytes, which are called shingles.
const SHINGLE: usize = 8;

/// A shingle that more functions hold than this is always in gzip's reach.
const COMMON: usize = 200;

/// The bytes looked back over. Half of gzip's window leaves room for the function that comes next.
const WINDOW: usize = 16 << 10;

struct Reordering {
    imports: usize,
    /// The old place of each function that is not imported, in the new order.
    order: Vec<usize>,
    /// The inverse of `order`.
    places: Vec<usize>,
}

/// A greedy order: next comes the function with the largest share of its shingles in the window.
fn by_likeness(codes: &[&[u8]]) -> Vec<usize> {
    let mut holders = BTreeMap::<&[u8], Vec<usize>>::new();
    for (at, code) in codes.iter().enumerate() {
        code.windows(SHINGLE).for_each(|shingle| holders.entry(shingle).or_default().push(at));
    }
    let mut holders = Vec::from_iter(holders.into_values());
    holders.iter_mut().for_each(Vec::dedup);
    holders.retain(|functions| (2..COMMON).contains(&functions.len()));
    let mut shingles = vec![Vec::new(); codes.len()];
    for (shingle, functions) in holders.iter().enumerate() {
        functions.iter().for_each(|&at| shingles[at].push(shingle));
    }
    let (mut in_window, mut shared) = (vec![0; holders.len()], vec![0; codes.len()]);
    let (mut left, mut order) = (Vec::from_iter(0..codes.len()), Vec::new());
    let (mut window, mut bytes) = (VecDeque::new(), 0);
    let share = |shared: &[usize], at: usize| (shared[at] << 16) / (codes[at].len() + SHINGLE);
    while let Some(best) = (0..left.len()).max_by_key(|&place| share(&shared, left[place])) {
        let next = left.swap_remove(best);
        order.push(next);
        window.push_back(next);
        bytes += codes[next].len();
        for &shingle in &shingles[next] {
            in_window[shingle] += 1;
            if in_window[shingle] == 1 {
                holders[shingle].iter().for_each(|&at| shared[at] += 1);
            }
        }
        while let Some(old) =
            (bytes > WINDOW && window.len() > 1).then(|| window.pop_front()).flatten()
        {
            bytes -= codes[old].len();
            for &shingle in &shingles[old] {
                in_window[shingle] -= 1;
                if in_window[shingle] == 0 {
                    holders[shingle].iter().for_each(|&at| shared[at] -= 1);
                }
            }
        }
    }
    order
}

pub fn reordered(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imports, mut codes) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => codes.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&codes);
    let mut places = Vec::from_iter(0..codes.len());
    places.sort_by_key(|&place| order[place]);
    let mut module = Module::new();
    Reordering { imports, order, places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let own = (index as usize).checked_sub(self.imports);
        Ok(own.map_or(index, |at| (self.imports + self.places[at]) as u32))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &at in &self.order {
            functions.function(types[at]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|at| self.parse_function_body(code, bodies[at].clone()))
    }
}
