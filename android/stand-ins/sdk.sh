# shellcheck shell=bash disable=SC2154 # Sourced after .scripts/common.sh.
# Gradle from conda-forge and a stand-in SDK, for a machine that has no Android SDK.

stand_ins=$root/android/stand-ins

# Sets the caller's `sdk` to the SDK's folder, and its `gradle` to the command that runs Gradle.
use_stand_in_sdk() {
  local version recipe
  use_jdk 25 # MakePlatform.java needs its class-file API.
  version=$(sed -n 's/.*gradle-\(.*\)-bin\.zip/\1/p' "$root/android/gradle/wrapper/gradle-wrapper.properties")
  from_conda "gradle-$version" --no-deps "gradle=$version"
  gradle=("$cache/gradle-$version/bin/gradle" -Pandroid.builder.sdkDownload=false)
  recipe=$(cat "$stand_ins"/{sdk.sh,build.gradle.kts,MakePlatform.java} | cksum | cut -d' ' -f1)
  sdk=$cache/sdk-$recipe
  once "$sdk" make_sdk
}

# The Android plugin brings its own aapt2, R8 and signer. It reads the platform's jars; the rest only has to exist.
make_sdk() {
  say "No Android SDK found: making a stand-in in $sdk"
  local platform=$sdk/platforms/android-36 tools=$sdk/build-tools/36.0.0
  mkdir -p "$platform" "$tools" "$sdk/platform-tools"
  "${gradle[@]}" --project-dir "$stand_ins" --project-cache-dir "$sdk/.gradle" --quiet --no-daemon \
    platform -Pfolder="$platform" >&2
  printf '%s\n' Pkg.Revision=2 Platform.Version=16 AndroidVersion.ApiLevel=36 AndroidVersion.IsBaseSdk=true \
    Layoutlib.Api=15 Layoutlib.Revision=1 >"$platform/source.properties"
  echo Pkg.Revision=36.0.0 | tee "$tools/source.properties" >"$sdk/platform-tools/source.properties"
  touch "$platform/framework.aidl" "$tools"/{aapt,aapt2,aidl,bcc_compat,dexdump,lld,llvm-rs-cc,split-select,zipalign} \
    "$tools"/{arm-linux-androideabi,{aarch64,i686,mipsel,x86_64}-linux-android}-ld
  "$JAVA_HOME/bin/jar" --create --file "$tools/core-lambda-stubs.jar" -C "$tools" source.properties
}
