/** The cache that serves tabs which still run the release before an update. */
export const EARLIER_RELEASE_CACHE = 'minroob-earlier-release';
