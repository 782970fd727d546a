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
