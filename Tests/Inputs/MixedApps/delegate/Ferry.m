#import <CoreData/CoreData.h>

@interface Ferry : NSObject
@property (nonatomic, strong) NSPersistentContainer *container;
@end

@implementation Ferry

- (void)harbour:(id)harbour didOpen:(id)gate {
    [self.container.viewContext reset];
}

- (void)harbour:(id)harbour didClose:(id)gate {
    NSLog(@"closed");
}

@end
