//! Runs wasm-bindgen on the compiled engine: `bind MODULE FOLDER`.
//!
//! Unlike wasm-bindgen's own command, it is held to the library's version by the lock file, and it can drop exports.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// printpdf exports an interface of its own, which would keep all of that crate in the file.
const UNWANTED: &str = "Pdf_";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("give the module, and the folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?;
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;

    let wasm = output.wasm_mut();
    let exports = wasm.exports.iter();
    let unwanted: Vec<_> =
        exports.filter(|export| export.name.starts_with(UNWANTED)).map(|export| export.id()).collect();
    for export in unwanted {
        wasm.exports.delete(export);
    }
    walrus::passes::gc::run(wasm);
    Ok(output.emit(folder)?)
}
