//! The addresses at which other devices can reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the interfaces of VPNs, virtual machines and containers are named on Linux and macOS.
#[rustfmt::skip]
const VIRTUAL_PREFIXES: &[&str] = &[
    "tun", "tap", "utun", "ppp", "ipsec", "wg", "zt", "feth", "ham", "cscotun", "gpd", "nordlynx",
    "vbox", "vmnet", "vmenet", "vnic", "virbr", "bridge",
    "docker", "br-", "veth", "podman", "cni", "flannel", "lxc", "lxd", "incus",
];

/// Windows names an interface in words. Hyper-V's `vEthernet` starts with `veth`, above.
#[rustfmt::skip]
const VIRTUAL_WORDS: &[&str] = &[
    "vpn", "virtual", "vmware", "tailscale", "zerotier", "wireguard", "wintun",
];

/// Windows may call any of them "Ethernet 2". These start the hardware addresses of the host's side
/// of VirtualBox and VMware, of TAP-Windows, and of Cisco's VPN.
const VIRTUAL_MACS: &[&[u8]] =
    &[&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0], &[0x00, 0xff], &[0x00, 0x05, 0x9a]];

struct Interface {
    name: String,
    ip: Ipv4Addr,
    mac: Option<[u8; 6]>,
    is_up: bool,
    is_point_to_point: bool,
}

impl Interface {
    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        self.is_point_to_point
            || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
            || self.mac.is_some_and(|mac| VIRTUAL_MACS.iter().any(|start| mac.starts_with(start)))
    }
}

/// The addresses of a server that is `listening` there, as they are now, with the best first.
pub fn urls(listening: SocketAddr) -> Vec<String> {
    if !listening.ip().is_unspecified() {
        return vec![format!("http://{listening}")];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|it| {
        let IpAddr::V4(ip) = it.ip() else { return None };
        let (mac, is_up) = (it.mac_addr().map(|mac| mac.octets()), it.is_oper_up());
        Some(Interface { ip, mac, is_up, is_point_to_point: it.is_p2p(), name: it.name })
    });
    let url = |ip| format!("http://{ip}:{}", listening.port());
    best_first(interfaces.collect()).into_iter().map(url).collect()
}

/// Schools and containers use the same private ranges, so the range only breaks a tie.
fn best_first(mut interfaces: Vec<Interface>) -> Vec<Ipv4Addr> {
    interfaces.retain(|it| !it.ip.is_loopback() && !it.ip.is_link_local());
    interfaces.sort_by_key(|it| (!it.is_up, it.is_virtual(), !it.ip.is_private()));
    interfaces.into_iter().map(|it| it.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interface(name: &str, ip: &str) -> Interface {
        let (name, ip) = (name.to_owned(), ip.parse().unwrap());
        Interface { name, ip, mac: None, is_up: true, is_point_to_point: false }
    }

    #[test]
    fn a_real_network_comes_first_whatever_its_range() {
        for real in ["en0", "wlp3s0", "eth0", "br0", "Wi-Fi", "Ethernet 3"] {
            let worse = [
                interface("tun0", "10.8.0.2"),
                interface("vboxnet0", "192.168.56.1"),
                interface("docker0", "172.17.0.1"),
                interface("vEthernet (WSL)", "192.168.80.1"),
                interface("OpenVPN Data Channel Offload", "10.9.0.2"),
                Interface { is_point_to_point: true, ..interface("office", "10.7.0.2") },
                Interface {
                    mac: Some([0x0a, 0x00, 0x27, 0, 0, 9]),
                    ..interface("Ethernet 2", "192.168.57.1")
                },
                Interface { is_up: false, ..interface("eth1", "192.168.1.2") },
            ];
            let mut expected = vec![Ipv4Addr::new(172, 16, 4, 2), Ipv4Addr::new(192, 0, 2, 7)];
            expected.extend(worse.iter().map(|it| it.ip));
            let rest = [
                interface("lo", "127.0.0.1"),
                interface("eth2", "169.254.0.9"),
                interface(real, "192.0.2.7"),
                interface(real, "172.16.4.2"),
            ];
            assert_eq!(best_first(worse.into_iter().chain(rest).collect()), expected, "{real}");
        }
    }
}
