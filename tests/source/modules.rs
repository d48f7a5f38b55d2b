//! The modules of the crates, parsed, without their tests.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::Item;

pub(crate) const CORE: &str = "core/src";
pub(crate) const PROGRAM: &str = "src";

/// The source folders of the core and of the crates under it.
pub(crate) fn libraries() -> impl Iterator<Item = String> {
    let crates = fs::read_dir("crates").unwrap();
    crates
        .map(|folder| format!("{}/src", folder.unwrap().path().display()))
        .chain([CORE.into()])
}

pub(crate) struct Module {
    pub file: PathBuf,
    /// Its path from the crate's root.
    pub path: Vec<String>,
    pub items: Vec<Item>,
}

impl Module {
    /// Its tokens, without its `use` lines.
    pub(crate) fn tokens(&self) -> Vec<TokenTree> {
        let items = self
            .items
            .iter()
            .filter(|item| !matches!(item, Item::Use(_)));
        items.flat_map(ToTokens::to_token_stream).collect()
    }

    /// Those tokens, and each bracketed run among them, however deep.
    pub(crate) fn token_runs(&self) -> Vec<Vec<TokenTree>> {
        let mut runs = Vec::new();
        collect_runs(self.tokens(), &mut runs);
        runs
    }
}

fn collect_runs(run: Vec<TokenTree>, runs: &mut Vec<Vec<TokenTree>>) {
    for token in &run {
        if let TokenTree::Group(group) = token {
            collect_runs(group.stream().into_iter().collect(), runs);
        }
    }
    runs.push(run);
}

/// Whether the token is this word or sign.
pub(crate) fn is(token: &TokenTree, text: &str) -> bool {
    matches!(token, TokenTree::Ident(_) | TokenTree::Punct(_)) && token.to_string() == text
}

/// The value of a string literal.
pub(crate) fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(text) => Some(text.value()),
        _ => None,
    }
}

pub(crate) fn of_crate(folder: &str) -> Vec<Module> {
    let mut modules = Vec::new();
    read(&Path::new(folder).join("lib.rs"), &[], &mut modules);
    modules
}

pub(crate) fn of_all_crates() -> impl Iterator<Item = Module> {
    libraries()
        .chain([PROGRAM.into()])
        .flat_map(|folder| of_crate(&folder))
}

fn read(file: &Path, path: &[String], modules: &mut Vec<Module>) {
    let mut items = syn::parse_file(&fs::read_to_string(file).unwrap())
        .unwrap()
        .items;
    items.retain(|item| {
        !item
            .to_token_stream()
            .to_string()
            .starts_with("# [cfg (test)]")
    });
    for item in &items {
        if let Item::Mod(child) = item {
            let name = child.ident.to_string();
            let alone = file.with_file_name(format!("{name}.rs"));
            let child_file = if alone.exists() {
                alone
            } else {
                file.with_file_name(&name).join("mod.rs")
            };
            read(&child_file, &[path, &[name]].concat(), modules);
        }
    }
    modules.push(Module {
        file: file.into(),
        path: path.to_vec(),
        items,
    });
}
