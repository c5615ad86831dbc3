package fivefold;

/** A processor that the app can be built for, as Android and as Rust name it. */
public enum Abi {
    ARM64("arm64-v8a", "aarch64-linux-android"),
    X86_64("x86_64", "x86_64-linux-android");

    public final String androidName;
    final String rustTarget;

    Abi(String androidName, String rustTarget) {
        this.androidName = androidName;
        this.rustTarget = rustTarget;
    }
}
