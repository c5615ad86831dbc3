"""Checks that every object, file and asset that the Xcode project names exists, and its vital settings.

Run it through check-project.
"""

import json
import os
import plistlib
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import openstep_plist  # type: ignore[import-untyped]

Table = dict[str, Any]
Problems = Iterator[str]

OBJECT_ID = re.compile(r"[0-9A-F]{24}")


class Project:
    """A parsed .xcodeproj."""

    def __init__(self, bundle: Path) -> None:
        document = openstep_plist.loads((bundle / "project.pbxproj").read_text(encoding="utf-8"))
        self.bundle = bundle
        self.folder = bundle.parent
        self.objects: dict[str, Table] = document["objects"]
        self.root_id: str = document["rootObject"]

    def all(self, isa: str) -> list[Table]:
        return [item for item in self.objects.values() if item["isa"] == isa]

    def settings(self, owner: Table) -> dict[str, Table]:
        """The build settings of a target or of the project, by configuration."""
        ids = self.objects[owner["buildConfigurationList"]]["buildConfigurations"]
        return {self.objects[each]["name"]: self.objects[each]["buildSettings"] for each in ids}


def strings_in(value: object) -> Iterator[str]:
    """Every key and string in a property list."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list, tuple)):
        for item in value.items() if isinstance(value, dict) else value:
            yield from strings_in(item)


def require(path: Path, named_by: str) -> Problems:
    if not path.exists():
        yield f"{named_by} names {path}, which does not exist"


def check_references(project: Project) -> Problems:
    """Every id leads to an object, and every object can be reached from the root."""
    reached: set[str] = set()
    pending = [project.root_id]
    while pending:
        current = pending.pop()
        if current in reached:
            continue
        reached.add(current)
        if current in project.objects:
            pending.extend(filter(OBJECT_ID.fullmatch, strings_in(project.objects[current])))
        else:
            yield f"the project refers to {current}, which is not an object"
    for orphan in sorted(project.objects.keys() - reached):
        yield f"nothing refers to the {project.objects[orphan]['isa']} {orphan}"


def check_group(project: Project, item: Table, parent: Path) -> Problems:
    """The files and folders of a group in the navigator exist."""
    if item["sourceTree"] == "BUILT_PRODUCTS_DIR":
        return
    path = (parent if item["sourceTree"] == "<group>" else project.folder) / item.get("path", "")
    yield from require(path, f"a {item['isa']}")
    for child in item.get("children", []):
        yield from check_group(project, project.objects[child], path)
    for exceptions in item.get("exceptions", []):
        for name in project.objects[exceptions]["membershipExceptions"]:
            yield from require(path / name, "a membership exception")


def check_packages(project: Project) -> Problems:
    """Every linked product is a library of a local package."""
    libraries: set[str] = set()
    for package in project.all("XCLocalSwiftPackageReference"):
        manifest = project.folder / package["relativePath"] / "Package.swift"
        yield from require(manifest, "a package reference")
        if manifest.exists():
            libraries.update(re.findall(r'\.library\(\s*name:\s*"([^"]+)"', manifest.read_text(encoding="utf-8")))
    for product in project.all("XCSwiftPackageProductDependency"):
        if product["productName"] not in libraries:
            yield f"no local package has the library {product['productName']}"


def check_target(project: Project, target: Table) -> Problems:
    """A target has sources, and its settings and Info.plist name things that it has."""
    name = target["name"]
    folders = [project.folder / project.objects[group]["path"] for group in target["fileSystemSynchronizedGroups"]]

    def has(pattern: str) -> bool:
        return any(path for folder in folders for path in folder.rglob(pattern))

    wanted = ["*.swift"]
    if target["productType"] == "com.apple.product-type.application":
        wanted.append("PrivacyInfo.xcprivacy")
        yield from check_isolation_flag(project, target)
    for settings in project.settings(target).values():
        if icon := settings.get("ASSETCATALOG_COMPILER_APPICON_NAME"):
            wanted.append(f"{icon}.appiconset/Contents.json")
        tested = settings.get("TEST_TARGET_NAME")
        if tested and all(other["name"] != tested for other in project.all("PBXNativeTarget")):
            yield f"{name} tests {tested}, which is not a target"
        if "INFOPLIST_FILE" in settings:
            info = project.folder / settings["INFOPLIST_FILE"]
            yield from require(info, "INFOPLIST_FILE")
            if info.exists():
                colour = plistlib.loads(info.read_bytes())["UILaunchScreen"]["UIColorName"]
                wanted.append(f"{colour}.colorset/Contents.json")
                yield from check_encryption_claim(info)
    yield from (f"{name} has no {pattern}" for pattern in wanted if not has(pattern))

    for folder in folders:
        for manifest in folder.rglob("*.xcprivacy"):
            yield from check_privacy_manifest(manifest)
        for contents in folder.rglob("*.xcassets/**/Contents.json"):
            yield from check_asset(contents)


def check_isolation_flag(project: Project, app: Table) -> Problems:
    """SwiftUI runs some of a view's closures on its render thread, where Swift 6's run-time check ends the app."""
    flag = "-disable-dynamic-actor-isolation"
    for configuration, settings in project.settings(app).items():
        if flag not in settings.get("OTHER_SWIFT_FLAGS", "").split():
            yield f"{app['name']} is built for {configuration} without {flag}"


def check_encryption_claim(info: Path) -> Problems:
    """The app ships its own TLS, so whether that is exempt depends on where a publisher sells it."""
    if "ITSAppUsesNonExemptEncryption" in plistlib.loads(info.read_bytes()):
        yield f"{info} answers the App Store's question on encryption, which is the publisher's to answer"


def check_privacy_manifest(path: Path) -> Problems:
    for api in plistlib.loads(path.read_bytes())["NSPrivacyAccessedAPITypes"]:
        if not api.get("NSPrivacyAccessedAPITypeReasons"):
            yield f"{path} gives no reason for {api['NSPrivacyAccessedAPIType']}"


def check_asset(contents: Path) -> Problems:
    for image in json.loads(contents.read_bytes()).get("images", []):
        path = contents.parent / image["filename"]
        yield from require(path, "an asset")
        if path.exists() and contents.parent.suffix == ".appiconset":
            yield from check_icon(path, image["size"])


def check_icon(path: Path, size: str) -> Problems:
    """The App Store refuses an icon of the wrong size or with an alpha channel."""
    signature, width, height, colour_type = struct.unpack_from(">8s8xIIxB", path.read_bytes())
    rgb = 2
    if (signature, f"{width}x{height}", colour_type) != (b"\x89PNG\r\n\x1a\n", size, rgb):
        yield f"{path} is not a {size} RGB PNG without alpha"


def check_scheme(project: Project) -> Problems:
    """The shared scheme names real targets, configurations and scripts."""
    path = project.bundle / "xcshareddata" / "xcschemes" / f"{project.bundle.stem}.xcscheme"
    scheme = ElementTree.parse(path).getroot()
    buildables = {
        (key, item["name"], project.objects[item["productReference"]]["path"], f"container:{project.bundle.name}")
        for key, item in project.objects.items()
        if item["isa"] == "PBXNativeTarget"
    }
    for reference in scheme.iter("BuildableReference"):
        keys = ("BlueprintIdentifier", "BlueprintName", "BuildableName", "ReferencedContainer")
        if (named := tuple(map(reference.get, keys))) not in buildables:
            yield f"the scheme builds {named}, which is not a target"
    for action in scheme.iterfind("*[@buildConfiguration]"):
        if action.get("buildConfiguration") not in project.settings(project.objects[project.root_id]):
            yield f"the scheme's {action.tag} has an unknown configuration"
    for action in scheme.iter("ActionContent"):
        for script in re.findall(r"\$SRCROOT/([\w./-]+)", action.attrib["scriptText"]):
            if not os.access(project.folder / script, os.X_OK):
                yield f"the scheme runs {script}, which is missing or not executable"


def check(project: Project) -> Problems:
    if broken := list(check_references(project)):
        yield from broken
        return  # The other checks follow references.
    yield from check_group(project, project.objects[project.objects[project.root_id]["mainGroup"]], project.folder)
    yield from check_packages(project)
    for target in project.all("PBXNativeTarget"):
        yield from check_target(project, target)
    yield from check_scheme(project)


def main() -> None:
    project = Project(Path(sys.argv[1]) / "Fivefold.xcodeproj")
    if problems := sorted(set(check(project))):
        sys.exit("\n".join(f"error: {problem}" for problem in problems))
    print(f"{project.bundle.name}: {len(project.objects)} objects, and everything that they name exists")


if __name__ == "__main__":
    main()
