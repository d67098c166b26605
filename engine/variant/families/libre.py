"""The keys of the family `libre`, which has a package of its own."""

from engine.libre.reading.keys import KEYS as KEYS
from engine.libre.reading.keys import canonical as canonical
from engine.libre.reading.keys import check as check
from engine.libre.reading.keys import is_idle as is_idle
