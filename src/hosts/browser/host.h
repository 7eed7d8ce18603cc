// A visible tab of a web browser.
#pragma once

extern const struct HostType browser_host;
