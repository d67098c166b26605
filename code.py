"""Starts Tapete, once its install is whole: `tapete flash` writes the stamp last."""

if __name__ == "__main__":  # on a desktop this file can be imported in place of Python's `code`
    import supervisor

    try:
        with open("/tapete/stamp.txt") as file:
            stamp = file.read()
    except OSError:
        stamp = ""
    if stamp.endswith("\n"):
        from handheld.app import run

        run(stamp)
    else:
        print("Tapete is half installed.\nRun: tapete flash\n")
        print("Tapete a medio instalar.\nEjecuta: tapete flash")
        supervisor.runtime.autoreload = True  # the next write to the drive tries again
