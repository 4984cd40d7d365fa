#import <CoreData/CoreData.h>
#import <Vendor/Missing.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, KennelSize) { KennelSizeSmall, KennelSizeLarge NS_SWIFT_NAME(big) };
typedef void (^KennelDone)(NSArray<Dog *> *_Nullable dogs, BOOL isComplete);
VENDOR_EXPORT NSString *const KennelDomain API_AVAILABLE(ios(10.0));

#define ON_MAIN(block) dispatch_async(dispatch_get_main_queue(), block)

NS_SWIFT_NAME(DogKennel)
@interface Kennel : VendorBase <VendorObserver>
@property (nonatomic, strong, nullable) NSManagedObjectContext *context;
@property (nonatomic, getter=isOpen) BOOL open;
@property (class, readonly) Kennel *shared;
- (instancetype)initWithContext:(NSManagedObjectContext *)context size:(KennelSize)size NS_DESIGNATED_INITIALIZER;
- (BOOL)admit:(Dog *)dog error:(NSError **)error VENDOR_MUST_USE;
@end

NS_ASSUME_NONNULL_END
