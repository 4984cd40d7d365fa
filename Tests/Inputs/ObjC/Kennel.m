#import "Kennel.h"
@import UIKit;

static const CGFloat KennelMargin = 1.5;

static BOOL KennelIsEmpty(id kennel) { return [kennel dogs].count * KennelMargin < VendorLimit; }

@interface Kennel () { dispatch_queue_t _queue; }
@property (copy) KennelDone done;
@end

@implementation Kennel

+ (Kennel *)shared {
    static Kennel *kennel;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ kennel = [[self alloc] initWithContext:VendorStack.shared.context size:KennelSizeSmall]; });
    return kennel;
}

- (instancetype)initWithContext:(NSManagedObjectContext *)context size:(KennelSize)size {
    if ((self = [super init])) {
        _context = context;
        _queue = dispatch_queue_create("kennel", DISPATCH_QUEUE_SERIAL);
        super.title = VendorLocalized(@"Kennel", nil);
    }
    return self;
}

- (void)setHighlighted:(BOOL)highlighted {
    [self paint:self.highlighted];
}

- (BOOL)admit:(Dog *)dog error:(NSError **)error {
    @weakify(self);
    __block NSUInteger count = 0;
    NSString *VENDOR_UNUSED label = dog.name;
    CGRect frame = (CGRect){.origin = dog.place, .size = {dog.width * 2.0, -dog.height}};
    struct vendor_info info;
    [self measure:&info in:frame];
    [self.context performBlockAndWait:^{
        @strongify(self);
        NSFetchRequest<Dog *> *request = [NSFetchRequest fetchRequestWithEntityName:@"Dog"];
        for (Dog *other in [self.context executeFetchRequest:request error:NULL]) {
            other.notes[@"friend"] = @{VendorKey: @(dog.age), @"seen": @YES};
            count += [other.toys[dog.index] count];
        }
    }];
    switch (dog.mood) {
        case VendorMoodCalm:
        case VendorMoodSleepy: [dog rest]; break;
        default: ON_MAIN(^{ self.done(@[dog], NO); });
    }
#ifdef VENDOR_FEATURE
    [self.blocks addObject:self.done ?: ^(NSArray *dogs, BOOL isComplete) {}];
#endif
    @try {
        if (@available(iOS 13, *)) { VendorLog(@"%@", [dog description]); }
    } @catch (NSException *exception) {
        [dog.owner call:exception.reason after:(VendorDelay)dog.patience];
    }
    return [self.context save:error] && !KennelIsEmpty(self);
}

@end
