import type { NetworkInterfaceInfo } from 'node:os';
import type { NetworkAddress } from '#shared/contracts/bridge.ts';

/** No phone is on the networks that containers and virtual machines make for themselves. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|podman|bridge\d)|vmware|virtualbox|wsl/i;
const VPN = /^(u?tun|tap|wg|tailscale|zt|ppp)|vpn|zerotier/i;
/** What home routers hand out, the commonest first. */
const HOME = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function rankOf({ address, network }: NetworkAddress): number {
  const home = HOME.findIndex((range) => range.test(address));
  const kind = [address.startsWith('169.254.'), VIRTUAL.test(network), VPN.test(network), true].indexOf(true);
  return (home < 0 ? HOME.length : home) - 10 * kind;
}

/** This computer's addresses, the likeliest to reach a friend first. With no network, the one for a tunnel. */
export function rankAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): NetworkAddress[] {
  const found = Object.entries(interfaces).flatMap(([network, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, network })),
  );
  return found.length > 0
    ? found.sort((a, b) => rankOf(a) - rankOf(b))
    : [{ address: '127.0.0.1', network: '' }];
}
