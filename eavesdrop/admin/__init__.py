from eavesdrop.admin import listeners

__all__ = ["listeners"]
