import { expect, it } from 'vitest';
import { rankAddresses } from './addresses.ts';

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

it('offers the home network first, then a VPN, and virtual networks last', () => {
  const ranked = rankAddresses({
    lo: v4('127.0.0.1', true),
    eth1: v4('169.254.3.4'),
    'vEthernet (WSL)': v4('192.168.80.1'),
    tailscale0: v4('100.70.1.2'),
    eth0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('10.0.0.7')],
    'Wi-Fi': v4('192.168.1.20'),
  });
  expect(ranked.map(({ network }) => network)).toEqual([
    'Wi-Fi',
    'eth0',
    'tailscale0',
    'vEthernet (WSL)',
    'eth1',
  ]);
});

it('offers loopback where there is no network', () => {
  expect(rankAddresses({ lo: v4('127.0.0.1', true) })).toEqual([{ address: '127.0.0.1', network: '' }]);
});

it.each([
  ['Ethernet 2', { address: '192.168.56.1', mac: '0a:00:27:00:00:0c' }],
  ['Ethernet 3', { address: '192.168.137.1', mac: '3c:52:82:11:22:33' }],
  ['Ethernet 4', { address: '192.168.233.7', mac: '00:50:56:C0:00:08' }],
  ['Connexion 2', { address: '10.5.0.2', mac: '00:00:00:00:00:00' }],
  ['Office', { address: '192.168.9.6', mac: '3c:52:82:11:22:33', netmask: '255.255.255.255' }],
])('knows %s by more than its name', (network, info) => {
  const real = [{ address: '172.20.10.3', family: 'IPv4', mac: 'a4:83:e7:01:02:03' }];
  expect(rankAddresses({ [network]: [{ family: 'IPv4', ...info }], en0: real })[0].network).toBe('en0');
});
