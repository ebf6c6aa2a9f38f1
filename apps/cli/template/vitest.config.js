// The testkit must find this folder's vitest, even when it is linked in from elsewhere.
export default { test: { testTimeout: 60_000, server: { deps: { inline: [/testkit/] } } } };
