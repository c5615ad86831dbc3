//! What ships and is no crate. Nothing that Cargo or Gradle locks gives the notices of these, so they are written here.

use anyhow::{Result, bail};

use super::Component;

struct Notice {
    name: &'static str,
    licence: &'static str,
    copyright: &'static str,
}

/// What every build has. The standard library's notices are from COPYRIGHT-library.html in Rust's documentation.
const BUILT_IN: [Notice; 6] = [
    Notice { name: "Fivefold", licence: "MIT", copyright: "Copyright (c) 2026 The Fivefold authors" },
    Notice {
        name: "The Rust standard library",
        licence: "Apache-2.0 OR MIT",
        copyright: "Copyright The Rust Project Developers\nCopyright 2014 Alex Crichton\n\
                    Copyright 2019 The Crossbeam Project Developers",
    },
    Notice {
        name: "addr2line, gimli, object and rustc-demangle, in the Rust standard library",
        licence: "Apache-2.0 OR MIT",
        copyright: "",
    },
    Notice {
        name: "compiler-builtins, in the Rust standard library",
        licence: "MIT AND Apache-2.0",
        copyright: "Copyright The Rust Project Developers\nCopyright the contributors to LLVM’s compiler-rt",
    },
    Notice {
        name: "Unicode’s tables, in the Rust standard library",
        licence: "Unicode-3.0",
        copyright: "Copyright 1991-2024 Unicode, Inc.",
    },
    Notice {
        name: "Mozilla’s root certificates, from the Common CA Database",
        licence: "CDLA-Permissive-2.0",
        copyright: "",
    },
];

/// The notices of the Android app's libraries, each after the start of the Maven coordinates that it covers.
const ANDROID: [(&str, Notice); 8] = [
    (
        "androidx.",
        Notice {
            name: "AndroidX and Jetpack Compose",
            licence: "Apache-2.0",
            copyright: "Copyright The Android Open Source Project",
        },
    ),
    (
        "com.google.guava:listenablefuture:",
        Notice { name: "Guava’s ListenableFuture", licence: "Apache-2.0", copyright: "Copyright The Guava Authors" },
    ),
    (
        "net.java.dev.jna:",
        Notice {
            name: "Java Native Access (JNA)",
            licence: "Apache-2.0 OR LGPL-2.1-or-later",
            copyright: "Copyright (c) 2007-2015 Timothy Wall\nCopyright (c) 2007 Wayne Meissner\n\
                        Copyright (c) 1998 Sun Microsystems, Inc.",
        },
    ),
    (
        "net.java.dev.jna:",
        Notice {
            name: "libffi, in JNA",
            licence: "MIT",
            copyright: "Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others.",
        },
    ),
    (
        "org.jetbrains.kotlin:",
        Notice { name: "The Kotlin standard library", licence: "Apache-2.0", copyright: JETBRAINS },
    ),
    (
        "org.jetbrains.kotlinx:",
        Notice { name: "Kotlin’s coroutines and serialization", licence: "Apache-2.0", copyright: JETBRAINS },
    ),
    (
        "org.jetbrains:annotations:",
        Notice { name: "JetBrains Java Annotations", licence: "Apache-2.0", copyright: "Copyright JetBrains s.r.o." },
    ),
    ("org.jspecify:", Notice { name: "JSpecify", licence: "Apache-2.0", copyright: "Copyright The JSpecify Authors" }),
];

const JETBRAINS: &str = "Copyright JetBrains s.r.o. and Kotlin Programming Language contributors";

impl Notice {
    fn component(&self) -> Component {
        let copyright = self.copyright.lines().map(String::from).collect();
        Component { name: self.name.into(), licence: self.licence.into(), copyright, source: None }
    }
}

pub(super) fn built_in() -> Vec<Component> {
    BUILT_IN.iter().map(Notice::component).collect()
}

/// The notices for the libraries in a Gradle lock file. A library that none covers is an error.
pub(super) fn android_libraries(lock_file: &str) -> Result<Vec<Component>> {
    let libraries: Vec<&str> = lock_file.lines().filter(|line| !line.starts_with('#') && line.contains(':')).collect();
    for library in &libraries {
        if !ANDROID.iter().any(|(prefix, _)| library.starts_with(prefix)) {
            bail!("{library} has no licence notice: add one to {}", file!());
        }
    }
    let used = ANDROID.iter().filter(|(prefix, _)| libraries.iter().any(|library| library.starts_with(prefix)));
    Ok(used.map(|(_, notice)| notice.component()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_file_decides_and_an_unknown_library_is_refused() {
        let jna = android_libraries("# a: b\nnet.java.dev.jna:jna:5.0=releaseRuntimeClasspath\nempty=\n").unwrap();
        let names: Vec<&str> = jna.iter().map(|component| component.name.as_str()).collect();
        assert_eq!(names, ["Java Native Access (JNA)", "libffi, in JNA"]);
        let error = android_libraries("org.example:new:1.0=releaseRuntimeClasspath").unwrap_err();
        assert!(error.to_string().contains("org.example:new:1.0"));
    }
}
