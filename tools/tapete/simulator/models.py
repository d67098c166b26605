"""The real boards, as CircuitPython 9.2.9 and 10.2.1 define them.

Pins are `NAME` or `NAME=CHIP_PIN`, so that two names for one pin are one pin.
"""

from dataclasses import dataclass, field, replace

BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")

_COMMON_MODULES = (
    "adafruit_pixelbuf analogio array audiobusio audiocore binascii bitmaptools board busdisplay "
    "busio digitalio displayio fourwire gc json keypad microcontroller micropython neopixel_write "
    "os storage struct supervisor synthio sys time traceback __future__"
)


@dataclass(frozen=True)
class Chip:
    platform: str
    nvm_size: int
    audio_module: str

    @property
    def modules(self) -> set[str]:
        return {*_COMMON_MODULES.split(), self.audio_module}


SAMD51 = Chip("MicroChip SAMD51", 8192, "audioio")
RP2040 = Chip("RP2040", 4096, "audiopwmio")


@dataclass(frozen=True)
class Model:
    """`wiring` gives each button's pin, or its bit in the shift register."""

    name: str
    chip: Chip
    screen: tuple[int, int] | None
    pins: str
    wiring: dict[str, str | int] = field(default_factory=dict)
    lights: tuple[str, ...] = ()
    battery: tuple[str, int] = ("", 1)  # the pin, and what it divides the voltage by
    first_data_sector: int = 39
    screen_turn: tuple[int, int] = (0, 0)  # the firmware's rotation, and its memory order
    screen_on_own_bus: bool = False  # on `board.SPI()`, which then stays in use
    lit_low: tuple[str, ...] = ()  # the lights that hang from the supply
    lacks: tuple[str, ...] = ()  # modules that its firmware is built without

    @property
    def modules(self) -> set[str]:
        return self.chip.modules - set(self.lacks)


def _gpio(*ranges: range) -> str:
    return " ".join(f"GP{number}" for numbers in ranges for number in numbers)


_ADAFRUIT = (
    "A0=PA02 A1=PA05 A2=PB08 A3=PB09 A4=PA04 A5=PA06 A6=PB01 A7=PB04 A8=PB03 A9=PB02 D0=PB17 "
    "D1=PB16 D2=PB03 D3=PB02 D4=PA14 D5=PA16 D6=PA18 D7=PB14 D8=PA15 D9=PA19 D10=PA20 D11=PA21 "
    "D12=PA22 D13=PA23 LED=PA23 RX=PB17 TX=PB16 SDA SCL SCK MISO MOSI NEOPIXEL=PA15 LIGHT=PB04 "
    "ACCELEROMETER_INTERRUPT=PB14 SPEAKER=PA02 SPEAKER_ENABLE BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK "
    "TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC"
)
_PICO = (
    f"{_gpio(range(29))} SMPS_MODE=GP23 VBUS_SENSE=GP24 LED=GP25 GP26_A0=GP26 A0=GP26 GP27_A1=GP27 "
    "A1=GP27 GP28_A2=GP28 A2=GP28 A3=GP29 VOLTAGE_MONITOR=GP29"
)
_REGISTER: dict[str, str | int] = {"b": 0, "a": 1, "start": 2, "select": 3}
_SWITCHES: dict[str, str | int] = {
    button: "SW_" + name
    for button, name in zip(BUTTONS, ["UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X", "Y"])
}
_WIO_BUTTONS = (
    "SWITCH_UP SWITCH_DOWN SWITCH_LEFT SWITCH_RIGHT SWITCH_PRESS BUTTON_3 BUTTON_1 BUTTON_2"
)

MODELS = {
    "pybadge": Model(
        "PyBadge",
        SAMD51,
        (160, 128),
        _ADAFRUIT,
        _REGISTER | {"right": 4, "down": 5, "up": 6, "left": 7},
        battery=("A6", 2),
        screen_turn=(0, 0xA0),
    ),
    "pygamer": Model(
        "PyGamer",
        SAMD51,
        (160, 128),
        _ADAFRUIT + " SD_CS=PA14 JOYSTICK_X JOYSTICK_Y",
        _REGISTER,
        battery=("A6", 2),
        screen_turn=(0, 0xA0),
        first_data_sector=65,
    ),
    "pimoroni_picosystem": Model(
        "PicoSystem",
        RP2040,
        (240, 240),
        "GP0 GP1 TX=GP0 RX=GP1 VBUS_DETECT LCD_RESET LCD_CS LCD_SCLK LCD_MOSI LCD_VSYNC LCD_DC "
        "AUDIO BACKLIGHT LED_G LED_R LED_B SW_Y SW_X SW_A SW_B SW_DOWN SW_RIGHT SW_LEFT SW_UP "
        "CHARGE_STAT BAT_SENSE",
        _SWITCHES,
        ("LED_R", "LED_G", "LED_B"),
        ("BAT_SENSE", 3),
        screen_turn=(0, 0x04),
    ),
    "pajenicko_picopad": Model(
        "PicoPad",
        RP2040,
        (320, 240),
        f"{_gpio(range(23), range(26, 29))} D0=GP26 D1=GP14 D2=GP1 D3=GP0 D4=GP27 D5=GP28 A0=GP26 "
        "A1=GP27 A2=GP28 LCD_RESET=GP20 LCD_CS=GP21 LCD_SCLK=GP18 LCD_MOSI=GP19 LCD_DC=GP17 "
        "LCD_BL=GP16 AUDIO=GP15 LED=GP22 SW_X=GP9 SW_Y=GP8 SW_A=GP7 SW_B=GP6 SW_DOWN=GP5 "
        "SW_RIGHT=GP2 SW_LEFT=GP3 SW_UP=GP4 SD_CS=GP13 SD_SCK=GP10 SD_MOSI=GP11 SD_MISO=GP12 "
        "BAT_SENSE=GP29 TX=GP0 RX=GP1 SDA=GP0 SCL=GP1 SDA_ALT=GP14 SCL_ALT=GP27",
        _SWITCHES,
        ("LED",),
        ("BAT_SENSE", 3),
        36,
        screen_turn=(0, 0x60),
        lit_low=("LED",),  # as in PicoLibSDK's picopad_led.c
    ),
    "hack_club_sprig": Model(
        "Sprig",
        RP2040,
        (160, 128),
        _PICO + " BLUE_LED=GP4 BUTTON_W=GP5 BUTTON_A=GP6 BUTTON_S=GP7 BUTTON_D=GP8 AUDIO_DIN=GP9 "
        "AUDIO_BCLK=GP10 AUDIO_LRCLK=GP11 BUTTON_I=GP12 BUTTON_J=GP13 BUTTON_K=GP14 BUTTON_L=GP15 "
        "MISO=GP16 TFT_LITE=GP17 SCK=GP18 MOSI=GP19 TFT_CS=GP20 CARD_CS=GP21 TFT_DC=GP22 "
        "TFT_RESET=GP23 WHITE_LED=GP28",
        {button: "BUTTON_" + key for button, key in zip(BUTTONS, "WSADLKIJ")},
        ("WHITE_LED", "BLUE_LED"),
        screen_turn=(270, 0xC0),
        screen_on_own_bus=True,
    ),
    "seeeduino_wio_terminal": Model(
        "Wio Terminal",
        SAMD51,
        (320, 240),
        "A0=PB08 A1=PB09 A2=PA07 A3=PB04 A4=PB05 A5=PB06 A6=PA04 A7=PB07 A8=PA06 D0=PB08 D1=PB09 "
        "D2=PA07 D3=PB04 D4=PB05 D5=PB06 D6=PA04 D7=PB07 D8=PA06 D9=PA17 D10=PA16 D13=PA15 "
        "LED=PA15 SDA=PA17 SCL=PA16 TX RX MOSI SCK MISO CS TFT_MISO TFT_MOSI TFT_SCK TFT_CS TFT_DC "
        "TFT_BACKLIGHT TFT_RESET SD_MISO SD_MOSI SD_SCK SD_CS SD_DET SWITCH_UP SWITCH_LEFT "
        "SWITCH_RIGHT SWITCH_DOWN SWITCH_PRESS BUTTON_1 BUTTON_2 BUTTON_3 LIGHT BUZZER IR MIC "
        "GYROSCOPE_SCL GYROSCOPE_SDA GYROSCOPE_INT DAC0 DAC1 I2S_LRCLK I2S_SDOUT I2S_SDIN I2S_BCLK "
        "RTL_PWR RTL_RXD RTL_TXD RTL_MOSI RTL_CLK RTL_MISO RTL_CS RTL_READY RTL_DIR",
        dict(zip(BUTTONS, _WIO_BUTTONS.split())),
        ("LED",),
        screen_turn=(0, 0xE8),
        lacks=("synthio",),
    ),
    # Bare: its screen and its buttons are wherever the drive's declaration says.
    "raspberry_pi_pico": Model("Pico", RP2040, None, _PICO, lights=("LED",)),
}

# What a computer shows unless it is told a board. But for its screen it is a PyBadge, lights and
# all, so that one drive serves both.
LARGE_PYBADGE = replace(MODELS["pybadge"], name="large screen", screen=(320, 240))
