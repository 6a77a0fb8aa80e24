from tests.browser.test_offline import built, published, site, switched_on

__all__ = ["built", "published", "site", "switched_on"]
