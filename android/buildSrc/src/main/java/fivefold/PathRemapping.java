package fivefold;

import groovy.json.JsonGenerator;
import groovy.json.JsonSlurper;
import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * Keeps the building machine's paths out of a library. Rust records the source file of each place that can panic, and
 * gives a full path for any file outside the workspace's own crates.
 */
final class PathRemapping {
    private PathRemapping() {}

    /**
     * A Cargo configuration file, whose flags are added to those of .cargo/config.toml.
     *
     * @param metadata what {@code cargo metadata} prints
     * @param sysroot the toolchain's folder, which may hold the standard library's sources
     */
    static String configuration(Abi abi, String metadata, File sysroot) {
        var workspace = (Map<?, ?>) new JsonSlurper().parseText(metadata);
        var flags = new LinkedHashSet<String>();
        flags.add(remap(workspace.get("target_directory"), "target"));
        flags.add(remap(sysroot, "rust"));
        for (var entry : (List<?>) workspace.get("packages")) {
            var crate = (Map<?, ?>) entry;
            if (crate.get("source") != null) {
                // The folder of downloaded crates is named after the registry's host, so all of it goes.
                var manifest = new File((String) crate.get("manifest_path"));
                flags.add(remap(manifest.getParentFile().getParentFile(), "crates"));
            }
        }
        // A JSON array of strings is also a TOML one.
        var array = new JsonGenerator.Options().disableUnicodeEscaping().build().toJson(flags);
        return "target." + abi.rustTarget + ".rustflags = " + array + "\n";
    }

    private static String remap(Object folder, String name) {
        return "--remap-path-prefix=" + folder + "=" + name;
    }
}
