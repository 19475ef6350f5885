"""Where an agent's model is, and which key or login opens it."""

import os

from nixbench.agents.clis.base import Adapter, Provider
from nixbench.agents.isolation.profiles import SEALED
from nixbench.config import RunConfig
from nixbench.support.errors import InputError, SetupError


def provider_of(config: RunConfig, adapter: Adapter | None) -> Provider:
    """With only the keys that are set, and only the login and the endpoints that will be used."""
    if adapter and config.agent:
        adapter.check_model(config.model or "")
    offered = adapter.provider(config.model, os.environ) if adapter else Provider()
    keys = tuple(name for name in offered.keys if os.environ.get(name))
    base_url = config.base_url or offered.base_url
    if base_url and "://" not in base_url:
        raise InputError("The model's base URL must begin with https:// or http://.")
    login = None if keys or base_url or config.isolation == SEALED else offered.login
    if config.agent and not keys and not login:
        remedy = f"Export {' or '.join(offered.keys)}"
        if base_url:
            remedy += " (any value will do for a server that needs none)"
        elif config.isolation == SEALED:
            remedy += f"; {SEALED} hides your home, and any login in it"
        else:
            remedy += f", or log in with {config.agent}"
        raise SetupError(f"{config.agent}: has no API key. {remedy}.")
    endpoints = (base_url,) if base_url else offered.endpoints
    endpoints += offered.login_endpoints if login else ()
    closed = config.network == "provider-only" and not config.allow_endpoints
    if config.agent and closed and not endpoints:
        raise InputError(
            "provider-only does not know where this agent's model is. "
            "Give --base-url or --allow-endpoint, or --network open."
        )
    return Provider(endpoints, keys, base_url, login)
