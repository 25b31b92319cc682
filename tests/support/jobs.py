"""Jobs for the site's workers, which need a module that they can import."""

import os
import time


def nothing(_):
    pass


def double(_, number):
    return 2 * number


def wait_for(_, path):
    while not path.exists():
        time.sleep(0.01)


def end_the_process(_):
    os._exit(1)
