//! Imports run one way, so a file's folder tells what it may use. Between crates, Cargo sees to
//! that.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, UseTree};

use crate::modules::{self, CORE, Module, PROGRAM, is};

/// Each part of a crate with the other parts that it may import. A folder in either place stands
/// for all within it.
type Layers = [(&'static str, &'static [&'static str])];

const CORE_LAYERS: &Layers = &[
    ("command", &["features", "framework", "reply", "store"]),
    (
        "features",
        &[
            "features/preferences",
            "features/resources",
            "framework",
            "reply",
        ],
    ),
    ("features/table", &["features/dice"]),
    ("features/meta", &["features/craft", "features/dice"]),
    ("framework", &["reply", "store"]),
];

const PROGRAM_LAYERS: &Layers = &[
    ("cli", &["discord", "runner", "store", "ops"]),
    ("discord", &["runner", "store", "ops"]),
    ("runner", &["store", "ops", "pack"]),
    ("store", &["ops"]),
];

type ModulePath = Vec<String>;

/// One name that a `use` line brings in.
struct Import {
    name: String,
    /// From the crate's root. Another crate's path starts with a name that is no module here.
    path: Vec<String>,
}

fn imports(module: &Module) -> Vec<Import> {
    fn walk(tree: &UseTree, mut path: Vec<String>, found: &mut Vec<Import>) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                match step.ident.to_string().as_str() {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    name => path.push(name.into()),
                }
                return walk(&step.tree, path, found);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    walk(tree, path.clone(), found);
                }
                return;
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), leaf.ident.to_string()),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), leaf.rename.to_string()),
            UseTree::Glob(_) => ("*".into(), "*".into()),
        };
        if last != "self" {
            path.push(last);
        }
        found.push(Import { name, path });
    }
    let mut found = Vec::new();
    for item in &module.items {
        if let Item::Use(line) = item {
            walk(&line.tree, module.path.clone(), &mut found);
        }
    }
    found
}

/// The module that defines what `path` names, through any re-exports.
fn definer(modules: &[Module], path: &[String]) -> ModulePath {
    let holders = modules
        .iter()
        .filter(|module| path.starts_with(&module.path));
    let holder = holders.max_by_key(|module| module.path.len()).unwrap();
    let name = path.get(holder.path.len());
    match imports(holder)
        .into_iter()
        .find(|import| Some(&import.name) == name && import.path != path)
    {
        Some(export) => definer(modules, &export.path),
        None => holder.path.clone(),
    }
}

/// Who imports whom, leaving out what a folder's `mod.rs` takes from the files in it.
fn edges(folder: &str) -> BTreeSet<(ModulePath, ModulePath)> {
    let modules = modules::of_crate(folder);
    let mut edges = BTreeSet::new();
    for module in &modules {
        for import in imports(module) {
            let target = definer(&modules, &import.path);
            // What the crate's root seems to define is another crate's, or a macro.
            if !target.starts_with(&module.path) && !target.is_empty() {
                edges.insert((module.path.clone(), target));
            }
        }
    }
    edges
}

fn is_within(path: &[String], folder: &str) -> bool {
    format!("{}/", path.join("/")).starts_with(&format!("{folder}/"))
}

/// A top-level module, or a family of features.
fn part(path: &[String]) -> &[String] {
    let depth = if is_within(path, "features") { 2 } else { 1 };
    &path[..depth.min(path.len())]
}

#[test]
fn each_part_imports_only_what_its_layer_allows() {
    let mut wrong = Vec::new();
    for (folder, layers) in [(CORE, CORE_LAYERS), (PROGRAM, PROGRAM_LAYERS)] {
        let edges = edges(folder);
        for (from, to) in &edges {
            let mut allowed = layers
                .iter()
                .filter(|(part, _)| is_within(from, part))
                .flat_map(|(_, allowed)| *allowed);
            if part(from) != part(to) && !allowed.any(|allowed| is_within(to, allowed)) {
                wrong.push(format!(
                    "{folder}: {} imports {}",
                    from.join("/"),
                    to.join("/")
                ));
            }
        }
        assert!(
            edges.len() > layers.len(),
            "no imports were found in {folder}"
        );
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let mut wrong = Vec::new();
    for folder in modules::libraries().chain([PROGRAM.into()]) {
        // An import between two folders counts for the folders, at the level where they are
        // neighbours.
        let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (from, to) in edges(&folder) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if shared == to.len() {
                wrong.push(format!(
                    "{folder}: {} imports from the mod.rs of {}",
                    from.join("/"),
                    to.join("/")
                ));
            } else {
                uses.entry(from[..=shared].join("/"))
                    .or_default()
                    .insert(to[..=shared].join("/"));
            }
        }
        // What is left after taking away all that uses nothing, again and again, is in a circle or
        // leads into one.
        while let Some(leaf) = uses
            .keys()
            .find(|name| uses[*name].iter().all(|used| !uses.contains_key(used)))
        {
            uses.remove(&leaf.clone());
        }
        for (name, used) in &uses {
            let tangled: Vec<_> = used
                .iter()
                .filter(|used| uses.contains_key(*used))
                .collect();
            wrong.push(format!("{folder}: {name} imports {tangled:?}"));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_use_lines_show_every_import() {
    let mut wrong = BTreeSet::new();
    for module in modules::of_all_crates() {
        for run in module.token_runs() {
            for (index, pair) in run.windows(2).enumerate() {
                let is_in_macro = index > 0 && is(&run[index - 1], "$");
                if (is(&pair[0], "crate") || is(&pair[0], "super"))
                    && is(&pair[1], ":")
                    && !is_in_macro
                {
                    wrong.insert(module.file.clone());
                }
            }
        }
    }
    assert_eq!(
        wrong,
        BTreeSet::new(),
        "these name crate:: or super:: outside their use lines"
    );
}

#[test]
fn the_framework_knows_no_rules() {
    let modules = modules::of_crate(CORE);
    let framework = modules
        .iter()
        .filter(|module| is_within(&module.path, "framework"));
    let names = framework.flat_map(imports).flat_map(|import| import.path);
    let crates: BTreeSet<_> = names
        .filter(|name| name.starts_with("tablewright_"))
        .collect();
    assert_eq!(crates, BTreeSet::from(["tablewright_text".into()]));
}
