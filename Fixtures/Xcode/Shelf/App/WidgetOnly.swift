// An exception moves this file from the app to the widget.

// @Injectable
struct Timeline { let missing: Missing }
