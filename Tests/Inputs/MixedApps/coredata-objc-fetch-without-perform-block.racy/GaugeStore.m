#import <CoreData/CoreData.h>

@interface Rainfall : NSManagedObject
@property (nonatomic) double millimetres;
@end

@implementation Rainfall
@dynamic millimetres;
@end

@interface GaugeStore : NSObject
@property (nonatomic, strong) NSManagedObjectContext *context;
@end

@implementation GaugeStore

- (instancetype)initWithCoordinator:(NSPersistentStoreCoordinator *)coordinator {
    if ((self = [super init])) {
        _context = [[NSManagedObjectContext alloc] initWithConcurrencyType:NSPrivateQueueConcurrencyType];
        _context.persistentStoreCoordinator = coordinator;
    }
    return self;
}

- (double)total {
    __block double total = 0;
    NSFetchRequest *request = [NSFetchRequest fetchRequestWithEntityName:@"Rainfall"];
    for (Rainfall *entry in [self.context executeFetchRequest:request error:NULL]) { // expect: context-outside-perform
        total += entry.millimetres;
    }
    return total;
}

@end
