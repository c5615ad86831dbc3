// A build of its own, because the app's build cannot be configured until there is an SDK.
rootProject.name = "stand-ins"
