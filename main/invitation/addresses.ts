import type { NetworkInterfaceInfo } from 'node:os';
import type { NetworkAddress } from '#shared/contracts/bridge.ts';

/** No phone is on the networks that containers and virtual machines make for themselves. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|podman|bridge\d)|vmware|virtualbox|wsl/i;
/** The host's adapters of VirtualBox, VMware, Parallels and Docker, whatever the system calls them. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:1c:42:00:00|02:42)/i;
const VPN = /^(u?tun|tap|wg|tailscale|zt|ppp|nordlynx)|vpn|zerotier|wireguard/i;
/** A tunnel has no hardware address, or that of Windows' TAP driver. */
const VPN_MAC = /^(00:00:00:00:00:00|00:ff:)/i;
const WIRELESS = /^(wl|wi-?fi)/i;
/** What home routers hand out, the commonest first. */
const HOME = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The lower, the likelier. */
function rankOf({ address, mac, netmask }: NetworkInterfaceInfo, network: string): number {
  const home = HOME.findIndex((range) => range.test(address));
  const kind = [
    address.startsWith('169.254.'),
    VIRTUAL.test(network) || VIRTUAL_MAC.test(mac),
    VPN.test(network) || VPN_MAC.test(mac) || netmask === '255.255.255.255',
    // A router keeps the first address for itself, so this computer has made that network.
    address.endsWith('.1'),
    !WIRELESS.test(network),
    true,
  ].indexOf(true);
  return (home < 0 ? HOME.length : home) - 10 * kind;
}

/** This computer's addresses, the likeliest to reach a friend first. With no network, the one for a tunnel. */
export function rankAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): NetworkAddress[] {
  const found = Object.entries(interfaces).flatMap(([network, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((info) => ({ address: info.address, network, rank: rankOf(info, network) })),
  );
  return found.length > 0
    ? found.sort((a, b) => a.rank - b.rank).map(({ address, network }) => ({ address, network }))
    : [{ address: '127.0.0.1', network: '' }];
}
