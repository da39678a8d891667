//! The one job of the `wasm-bindgen` command that the app needs. The whole command, with its test
//! runner and web server, takes minutes to compile.

mod order;

use std::error::Error;
use std::fs;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: fourfold-bindgen MODULE.wasm FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?;
    let bound = format!("{folder}/{name}_bg.wasm");
    fs::write(&bound, order::reordered(&fs::read(&bound)?)?)?;
    Ok(())
}
