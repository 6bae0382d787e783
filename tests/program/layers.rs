//! Imports run one way, between modules and between the files of `chat`, `store` and `session`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

/// A module imports only from rows below its own. So no feature of `chat` imports another.
const LAYERS: &[&[&str]] = &[
    &["fuzzing"],
    &["cli"],
    &["discord"],
    &["chat"],
    &["chat::app"],
    &["chat::scheduler"],
    &["chat::account", "chat::challenges", "chat::coaching", "chat::records", "chat::tournaments"],
    &["chat::games"],
    &["chat::outbox"],
    &["chat::services"],
    &["chat::protocol"],
    &["store", "config"],
    &["session"],
    &["coach"],
    &["animals", "render", "tournament"],
    &["game"],
    &["rules"],
    &["wording", "clock", "ids", "text"],
];

/// The code of each module but the tests, by its path.
fn read_modules(path: &Path, name: &str, modules: &mut BTreeMap<String, String>) {
    let Ok(folder) = fs::read_dir(path) else {
        let text = fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = code.filter(|line| !line.trim_start().starts_with("//"));
        modules.insert(name.into(), code.collect::<Vec<_>>().join("\n"));
        return;
    };
    for path in folder.map(|entry| entry.unwrap().path()) {
        match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "lib" | "main" => {}
            _ if path.extension().is_some_and(|it| it != "rs") => {}
            "mod" => read_modules(&path, name, modules),
            stem => read_modules(&path, format!("{name}::{stem}").trim_matches(':'), modules),
        }
    }
}

/// The full path of each item of this crate that a module names, and whether it is re-exported.
fn paths_in(module: &str, code: &str) -> Vec<(String, bool)> {
    // A macro's `$crate` path is resolved where the macro is used, so it is left out.
    let statement =
        Regex::new(r"(pub\S* )?use ((?:crate|super|self)::[^;]+);|[^$\w](crate(?:::\w+)+)");
    let innermost = Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap();
    let mut paths = Vec::new();
    for found in statement.unwrap().captures_iter(code) {
        let tree = found.get(2).or(found.get(3)).unwrap().as_str();
        let mut list: String = tree.replace(" as ", "@").split_whitespace().collect();
        while let Some(group) = innermost.captures(&list) {
            let items = group[2].split_terminator(',').map(|it| format!("{}{it}", &group[1]));
            list = list.replacen(&group[0], &items.collect::<Vec<_>>().join(","), 1);
        }
        for relative in list.split(',') {
            let mut path: Vec<_> = module.split("::").collect();
            for part in relative.split('@').next().unwrap().split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    name => path.push(name),
                }
            }
            paths.push((path.join("::"), found.get(1).is_some()));
        }
    }
    paths
}

/// For each module, the modules that define what it imports.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut modules);
    let paths: BTreeMap<_, _> = modules.iter().map(|(it, code)| (it, paths_in(it, code))).collect();
    let definer = |path: &String| {
        let mut path = path.clone();
        while !modules.contains_key(&path) {
            let (parent, item) = path.rsplit_once("::").unwrap();
            let mut known = paths.get(&parent.to_owned()).into_iter().flatten();
            let origin = known.find(|(it, is_public)| {
                *is_public && *it != path && it.ends_with(&format!("::{item}"))
            });
            path = origin.map_or(parent.into(), |(it, _)| it.clone());
        }
        path
    };
    let imported = |(&module, paths): (&&String, &Vec<(String, bool)>)| {
        let private = paths.iter().filter(|(_, is_public)| !is_public);
        (module.clone(), private.map(|(it, _)| definer(it)).filter(|it| it != module).collect())
    };
    paths.iter().map(imported).collect()
}

/// The innermost entry of [`LAYERS`] that holds a module, with its row.
fn layer_of(module: &str) -> (usize, &'static str) {
    let all = LAYERS.iter().enumerate().flat_map(|(row, it)| it.iter().map(move |&it| (row, it)));
    let holds = |it: &str| format!("{module}::").starts_with(&format!("{it}::"));
    let found = all.filter(|(_, it)| holds(it)).max_by_key(|(_, it)| it.len());
    found.filter(|it| it.1 != "chat" || module == "chat").expect(module)
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let imports = imports();
    assert!(imports["chat::games::table"].contains("chat::outbox::queue"));
    for (module, imported) in &imports {
        for other in imported {
            let [own, theirs] = [module, other].map(|it| layer_of(it));
            assert!(own == theirs || own.0 < theirs.0, "{module} imports {other}");
        }
    }
}

#[test]
fn no_files_of_chat_or_the_store_import_each_other() {
    let mut left = imports();
    left.retain(|it, _| ["chat", "store", "session"].contains(&it.split("::").next().unwrap()));
    assert!(left.len() > 100);
    // Whatever imports nothing that is left is in no cycle.
    while let Some((free, _)) = left.iter().find(|it| it.1.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "these are in a cycle, or import from one: {:#?}", left.keys());
}
