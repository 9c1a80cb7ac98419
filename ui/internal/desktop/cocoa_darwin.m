//go:build !ci

#import <AppKit/AppKit.h>
#import <dispatch/dispatch.h>
#import <objc/runtime.h>

#include "_cgo_export.h"

static void openURLs(id delegate, SEL selector, NSApplication *application, NSArray *urls) {
	for (NSURL *url in urls) {
		if ([url isFileURL]) {
			wallchartOpened((char *)[[url path] UTF8String]);
		}
	}
}

static id (*initPixelFormat)(id, SEL, const NSOpenGLPixelFormatAttribute *);

static id initUnaccelerated(id format, SEL selector, const NSOpenGLPixelFormatAttribute *wanted) {
	return initPixelFormat(format, selector, wanted[0] == NSOpenGLPFAAccelerated ? wanted + 1 : wanted);
}

// GLFW insists on a graphics card. Where there is none, as in a virtual machine,
// this lets it have the software renderer.
static void allowSoftwareDrawing(void) {
	const NSOpenGLPixelFormatAttribute anyCard[] = {NSOpenGLPFAAccelerated, NSOpenGLPFAAllowOfflineRenderers, 0};
	if ([[[NSOpenGLPixelFormat alloc] initWithAttributes:anyCard] autorelease] == nil) {
		Method init = class_getInstanceMethod([NSOpenGLPixelFormat class], @selector(initWithAttributes:));
		initPixelFormat = (void *)method_setImplementation(init, (IMP)initUnaccelerated);
	}
}

// Call this before GLFW starts. It must not run NSApp, or GLFW would skip its own launch, which makes the menu bar.
void wallchartPrepare(void) {
	@autoreleasepool {
		allowSoftwareDrawing();
		// Otherwise a file on the command line would arrive a second time.
		[[NSUserDefaults standardUserDefaults] registerDefaults:@{@"NSTreatUnknownArgumentsAsOpen" : @"NO"}];
		// Neither GLFW nor Fyne reports a double-clicked file. GLFW's delegate must gain the method before it is set.
		class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openURLs:), (IMP)openURLs, "v@:@@");
	}
}

static NSString *text(const char *utf8) { return [NSString stringWithUTF8String:utf8] ?: @""; }

// A sheet's text boxes take Cmd+V and its like only through the menu bar, where Fyne puts no such items.
static NSMenuItem *addEditMenu(void) {
	NSMenu *edit = [[[NSMenu alloc] initWithTitle:@"Text"] autorelease];
	[edit addItemWithTitle:@"Cut" action:@selector(cut:) keyEquivalent:@"x"];
	[edit addItemWithTitle:@"Copy" action:@selector(copy:) keyEquivalent:@"c"];
	[edit addItemWithTitle:@"Paste" action:@selector(paste:) keyEquivalent:@"v"];
	[edit addItemWithTitle:@"Select All" action:@selector(selectAll:) keyEquivalent:@"a"];
	NSMenuItem *item = [[[NSMenuItem alloc] initWithTitle:@"Text" action:NULL keyEquivalent:@""] autorelease];
	[item setSubmenu:edit];
	[[NSApp mainMenu] addItem:item];
	return item;
}

void wallchartChoose(uintptr_t owner, bool save, const char *title, const char *folder, const char *name, const char *extensions) {
	@autoreleasepool {
		NSString *message = text(title), *directory = text(folder), *suggestion = text(name), *types = text(extensions);
		dispatch_async(dispatch_get_main_queue(), ^{
			NSSavePanel *panel = save ? [NSSavePanel savePanel] : [NSOpenPanel openPanel];
			[panel setMessage:message];
			if ([directory length] > 0) {
				[panel setDirectoryURL:[NSURL fileURLWithPath:directory isDirectory:YES]];
			}
			if ([types length] > 0) {
				[panel setAllowedFileTypes:[types componentsSeparatedByString:@" "]];
			}
			if (save) {
				[panel setNameFieldStringValue:suggestion];
			}
			NSMenuItem *edit = addEditMenu();
			[panel beginSheetModalForWindow:(NSWindow *)owner completionHandler:^(NSInteger answer) {
				[[edit menu] removeItem:edit];
				wallchartChosen((char *)(answer == NSModalResponseOK ? [[[panel URL] path] UTF8String] : ""));
			}];
		});
	}
}

// This also keeps App Nap from slowing the server while the window is hidden.
uintptr_t wallchartBeginActivity(void) {
	@autoreleasepool {
		id activity = [[NSProcessInfo processInfo] beginActivityWithOptions:NSActivityUserInitiated reason:@"A tournament is running"];
		return (uintptr_t)[activity retain];
	}
}

void wallchartEndActivity(uintptr_t activity) {
	[[NSProcessInfo processInfo] endActivity:(id)activity];
	[(id)activity release];
}
