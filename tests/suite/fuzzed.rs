//! The fuzzer's starting points, and all that it has ever found.

#[path = "../fuzz/targets.rs"]
mod targets;

#[test]
fn no_kept_input_panics() {
    for (name, target) in targets::TARGETS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/inputs").join(name);
        let files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        assert!(!files.is_empty(), "{name}");
        for file in files {
            println!("{}", file.display());
            target(&std::fs::read(file).unwrap());
        }
    }
}
