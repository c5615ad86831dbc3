//! The released items of `fivefold::net`.

use fivefold::net::{Bell, Host, HostOptions};

use crate::{Debug, is};

fn use_host() {
    implements!(Host: Send + Sync);
    let _: fn(std::net::TcpListener, std::path::PathBuf, HostOptions) -> std::io::Result<Host> = Host::start;
    let _: fn(Host) = Host::wait;
}

fn use_host_options(value: HostOptions) {
    implements!(HostOptions: Send + Sync + Debug + Clone + Copy + Default);
    let HostOptions { limits, timing, behind_proxy, on_trouble } = value;
    is::<(fivefold::rooms::Limits, fivefold::rooms::Timing, bool, fn(&std::io::Error))>((
        limits,
        timing,
        behind_proxy,
        on_trouble,
    ));
}

fn use_bell() {
    implements!(Bell: Send + Sync + Clone);
    let _: fn(&Bell) = Bell::wait;
}
